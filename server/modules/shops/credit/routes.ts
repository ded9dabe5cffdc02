import { z } from 'zod';
import {
  amountSchema,
  entrySchema,
  reasonSchema,
  staffEntrySchema,
  totalsSchema,
  walletSchema,
} from '#domain/credit/credit.ts';
import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { idSchema, pageQuery } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersPage } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { sendCsv } from '../send-csv.ts';
import { amountsOf } from './amounts.ts';
import { exportLedger } from './export-ledger.ts';
import { historyPage } from './history.ts';
import { balanceOf } from './ledger.ts';
import { ledgerTotals } from './revenue.ts';
import { appendStaffEntry } from './staff-entries.ts';
import { offeredBankDetails, transfersOf, waitingTransfers } from './transfers/transfers.ts';

export function walletRoutes(api: Api, context: Context) {
  const { db } = context;
  const config = { access: 'user' } as const;

  api.get(
    '/wallet',
    { config, schema: { summary: 'My credit', response: answers(walletSchema) } },
    async (request) => {
      const { id } = callerOf(request);
      const data = {
        balance: (await amountsOf(db)).shown(await balanceOf(db, id)),
        bankDetails: await offeredBankDetails(context, db),
        transfers: await transfersOf(db, await waitingTransfers(db, id)),
      };
      return { data };
    },
  );

  api.get(
    '/wallet/history',
    {
      config,
      schema: {
        summary: 'My entries in the ledger, newest first',
        querystring: pageQuery(MESSAGES_PER_PAGE),
        response: answersPage(entrySchema),
      },
    },
    (request) => historyPage(db, callerOf(request).id, request.query),
  );
}

export function ledgerRoutes(api: Api, context: Context) {
  const { db } = context;
  const config = { access: 'admin' } as const;

  api.get(
    '/admin/credit/ledger',
    {
      config,
      schema: {
        summary: "The ledger, or one account's part of it, newest first",
        querystring: pageQuery(MESSAGES_PER_PAGE).extend({ userId: idSchema.optional() }),
        response: answersPage(staffEntrySchema),
      },
    },
    ({ query }) => historyPage(db, query.userId, query),
  );

  api.get(
    '/admin/credit/totals',
    { config, schema: { summary: 'The sums of the ledger', response: answers(totalsSchema) } },
    async () => ({ data: await ledgerTotals(db) }),
  );

  api.get(
    '/admin/credit/export',
    { config, schema: { summary: 'The ledger as a CSV file' } },
    (_request, reply) => sendCsv(reply, 'joutia-ledger.csv', exportLedger(db)),
  );

  api.post(
    '/admin/credit/ledger',
    {
      config,
      schema: {
        summary: 'Grant credit to an account, or deduct some',
        body: z.object({
          userId: idSchema,
          kind: z.enum(['grant', 'deduction']),
          amount: amountSchema,
          reason: reasonSchema,
        }),
        response: answers(z.object({ balance: z.number() })),
      },
    },
    async (request, reply) => {
      const { userId, kind, amount, reason } = request.body;
      const signed = (await amountsOf(db)).stored(kind === 'grant' ? amount : -amount);
      const data = await writeOnce(context, request, (write, caller) =>
        appendStaffEntry(write, caller, userId, { kind, amount: signed, reason }),
      );
      return reply.status(201).send({ data });
    },
  );
}
