// Finds the types that a user meets in a public signature and has no way to import.

import ts from 'typescript';
import { exportsOf, foreignFile, isInternal, resolveAlias } from './api.ts';

const NAMED = ts.SymbolFlags.Interface | ts.SymbolFlags.Class | ts.SymbolFlags.TypeAlias | ts.SymbolFlags.Enum;

/** The language's own types are global, and a user of the Vite plugin has Vite. */
const AT_HAND = /\/node_modules\/(typescript|@types\/node|vite)\//;

/** The names of such types among all that the exports of `files` lead to, each with the export that first does. */
export const findHiddenTypes = (program, files) => {
  const checker = program.getTypeChecker();
  const exported = files.flatMap(file => exportsOf(program, file));
  const seen = new Set(exported.map(({ symbol }) => symbol));
  const hidden = [];
  let user = '';

  const isNew = item => item && !seen.has(item) && seen.add(item);

  const visitName = symbol => {
    if (!(symbol?.flags & NAMED) || !isNew(symbol) || AT_HAND.test(foreignFile(symbol) ?? '')) return;
    hidden.push(`${symbol.name}, used by ${user}`);
    visitSymbol(symbol);
  };

  // The checker forgets an alias of a primitive, or one inside a union, so annotations are also read as written.
  const visitAnnotation = node => {
    if (!node) return;
    if (ts.isTypeReferenceNode(node)) visitName(resolveAlias(checker, checker.getSymbolAtLocation(node.typeName)));
    ts.forEachChild(node, visitAnnotation);
  };

  const visitSignature = signature => {
    for (const parameter of signature.parameters) visitSymbol(parameter);
    for (const parameter of signature.typeParameters ?? []) visitType(parameter.getConstraint());
    visitAnnotation(signature.declaration?.type);
    visitType(signature.getReturnType());
  };

  const visitType = type => {
    if (!isNew(type)) return;
    visitName(type.aliasSymbol);
    if (type.flags & ts.TypeFlags.Object) visitName(type.symbol);
    const typeArguments = type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : [];
    [...(type.aliasTypeArguments ?? []), ...(type.types ?? []), ...typeArguments].forEach(visitType);
    if (!(type.flags & ts.TypeFlags.Object) || (type.symbol?.flags & NAMED && foreignFile(type.symbol))) return;
    [...type.getCallSignatures(), ...type.getConstructSignatures()].forEach(visitSignature);
    for (const { type: element } of checker.getIndexInfosOfType(type)) visitType(element);
    for (const member of type.getProperties()) if (!isInternal(member)) visitSymbol(member);
  };

  const visitSymbol = symbol => {
    if (foreignFile(symbol)) return;
    for (const declaration of symbol.declarations ?? []) visitAnnotation(declaration.type);
    visitType(symbol.flags & NAMED ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol));
  };

  for (const { name, symbol } of exported) {
    user = name;
    visitSymbol(symbol);
  }
  return hidden;
};
