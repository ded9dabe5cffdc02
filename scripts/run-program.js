/** Builds a TypeScript program that uses the server's code, and runs it in this process. */
export async function runProgram(input, outDir) {
  process.env.NODE_ENV = 'production';
  const { createBuilder } = await import('vite');
  const builder = await createBuilder({
    logLevel: 'warn',
    environments: {
      ssr: {
        resolve: { external: ['@playwright/test', 'socket.io-client'] },
        build: { outDir, rolldownOptions: { input } },
      },
    },
  });
  await builder.build(builder.environments.ssr);
  await import(`../${outDir}/main.js`);
}
