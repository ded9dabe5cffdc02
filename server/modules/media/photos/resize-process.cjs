// Runs as a process's whole program: writes a smaller copy of a picture to its output, as PNG.
const { library, path, reading, box } = JSON.parse(process.argv[1]);
const sharp = require(library);

sharp.cache(false);
sharp.concurrency(1);
sharp(path, reading)
  .resize(box)
  .png({ compressionLevel: 0 })
  .toBuffer()
  .then((png) => process.stdout.write(png));
