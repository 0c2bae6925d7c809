// The build reads these files as text.

declare module "*.c" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
