import { evaluateCategories, evaluateQueries, searchOver } from './evaluate.ts';
import { listWords } from './list-words.ts';
import { readTitles } from './titles-file.ts';
import { writeLookAlikes } from './write-look-alikes.ts';

const WORDS_LISTED = 100;

export function run(tool: string, file: string, most = WORDS_LISTED): void {
  if (tool === 'look-alikes') writeLookAlikes();
  else if (tool === 'words') listWords(readTitles(file), Number(most));
  else {
    const titles = readTitles(file);
    evaluateQueries(titles, searchOver(titles));
    evaluateCategories(titles);
  }
}
