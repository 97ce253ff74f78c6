export interface Sample {
  name: string;
  /** The page as the packer is given it. */
  text: () => Promise<string>;
}

export interface Corpus {
  training: Sample[];
  heldOut: Sample[];
}
