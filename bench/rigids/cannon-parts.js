export { Body, Box, Sphere, Trimesh, Vec3, World } from 'cannon-es';
