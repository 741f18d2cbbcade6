declare module "*?browser" {
  const bundle: { script: string; style: string };
  export default bundle;
}
