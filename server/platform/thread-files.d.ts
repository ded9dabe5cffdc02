/** The address of a module that is built as a worker thread's own file. */
declare module '*?thread' {
  const url: string;
  export default url;
}
