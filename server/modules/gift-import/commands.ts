import { basename } from 'node:path';
import type { Command } from 'commander';
import { allFunds, centsOf } from '#modules/giving';
import type { Context } from '#platform/context.ts';
import { describeResult, printDryRun, reviewPlan } from '#platform/files/spreadsheet/command-output.ts';
import { importCommand, openFile, type ImportFlags } from '#platform/files/spreadsheet/command.ts';
import type { RunCommand } from '#platform/module.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { PlainError } from '#platform/plain-error.ts';
import { LANGUAGES } from '#platform/text/locale.ts';
import { GIFTS_FORMAT } from './columns.ts';
import type { GiftImportChoices } from './entities/gift-import.ts';
import { giftImporter } from './importer.ts';
import { donorName } from './match-donors.ts';
import { readGiftFile, type GiftFile } from './read-gifts.ts';
import { fundKey, type NamedShare } from './values.ts';

type Flags = ImportFlags & { fund?: string[] };

/** A split gift has an item for each fund, and a refund is negative. */
export function listGiftLines({ gifts }: GiftFile): (NamedShare & { date: string })[] {
  return gifts.flatMap(({ givenOn, lines }) => lines.map(({ fund, cents }) => ({ date: givenOn, cents, fund })));
}

function printFile(file: GiftFile, flags: Flags): void {
  const gifts = listGiftLines(file);
  const lines = file.gifts.flatMap(({ givenOn, donor, method, lines: shares }) =>
    shares.map(({ fund, cents }) =>
      [givenOn, formatDollars(cents), fund, donor && donorName(donor), method].filter(Boolean).join(' · '),
    ),
  );
  const summary = `Gifts: ${file.gifts.length}. Total: ${formatDollars(centsOf(gifts))}.`;
  printDryRun(file, flags, { json: { gifts }, lines, summary });
}

async function chosenFunds(ctx: Context, pairs: string[] = []): Promise<GiftImportChoices['funds']> {
  const funds = await allFunds(ctx);
  return pairs.map((pair) => {
    const [, name = '', ours = ''] = /^(.*)=(.+)$/.exec(pair) ?? [];
    const fund = funds.find(
      (each) => ours && LANGUAGES.some((language) => fundKey(each.name[language]) === fundKey(ours.trim())),
    );
    if (fund) return { name: name.trim(), fundId: fund.id };
    const known = funds.map((each) => each.name.en || each.name.es).join(', ');
    throw new PlainError(`--fund "${pair}" names none of the church's funds, which are ${known}.`);
  });
}

export function importGiftsCommand(program: Command, run: RunCommand): void {
  importCommand(program, 'gifts', GIFTS_FORMAT)
    .description('add gifts to the ledger, all or nothing; rows imported before are recognised')
    .option(
      '--fund <theirs=ours>',
      "put a fund of the file into one of the church's; repeat as needed. Other unknown funds are added",
      (pair: string, earlier: string[] = []) => [...earlier, pair],
    )
    .action(async (path: string, flags: Flags) => {
      const { sheets, reading } = await openFile(path, GIFTS_FORMAT, flags);
      if (flags.dryRun) return printFile(await readGiftFile(sheets, reading, new Date()), flags);
      await run('giftImportStart', async (ctx) => {
        const choices = { reading, acceptProblems: flags.acceptProblems, funds: await chosenFunds(ctx, flags.fund) };
        const file = { name: basename(path), sheets };
        const plan = await giftImporter.now(ctx, file, choices, (planned) => reviewPlan(planned, flags));
        const { added, refunds, cents, unchanged, leftOut, newDonors } = plan.counts;
        const newFunds = plan.funds.flatMap(({ name, isNew }) => (isNew ? name : [])).join(', ') || 'none';
        const summary = `Added: ${added}. Refunds: ${refunds}. Total: ${formatDollars(cents)}. Already here: ${unchanged}. Rows left out: ${leftOut}. New donors: ${newDonors}. New funds: ${newFunds}.`;
        ctx.print(describeResult(plan, flags, summary));
      });
    });
}
