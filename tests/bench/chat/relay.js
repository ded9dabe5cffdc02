// The least that a chat server can do: store a message durably, then pass it on.
import { createServer } from 'node:http';
import { join } from 'node:path';
import Database from 'libsql';
import pg from 'pg';
import { Server } from 'socket.io';

const { DATA_DIR, DATABASE_URL } = process.env;
const TABLE = 'create table relayed (id text primary key, sender text, content text)';

async function openTable() {
  if (DATABASE_URL) {
    const pool = new pg.Pool({ connectionString: DATABASE_URL });
    await pool.query(TABLE);
    return (row) => pool.query('insert into relayed values ($1, $2, $3)', row);
  }
  const db = new Database(join(DATA_DIR, 'relay.db'));
  db.exec(`pragma journal_mode = wal; pragma synchronous = full; ${TABLE}`);
  const statement = db.prepare('insert into relayed values (?, ?, ?)');
  return (row) => statement.run(row);
}

const insert = await openTable();
const server = createServer();
new Server(server).of('/messages').on('connection', (socket) => {
  const { userId, peerId } = socket.handshake.auth;
  socket.join(userId);
  socket.on('send_message', async (message) => {
    await insert([message.clientId, userId, message.content]);
    socket.to(peerId).emit('new_message', message);
    socket.emit('message_sent', message);
  });
});
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
