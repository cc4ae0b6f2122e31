const fs = require('fs'), os = require('os'), path = require('path');
const { Worker } = require('worker_threads');

function hanoi(n, from, to, via) {
    if (n === 0) return;
    hanoi(n - 1, from, via, to);
    console.log(`${from} -> ${to}`);
    hanoi(n - 1, via, to, from);
}

require('readline').createInterface({ input: process.stdin }).once('line', async line => {
    console.clear();
    require('child_process').execSync('clear 2>/dev/null; true', { stdio: ['ignore', 'inherit', 'pipe'] });
    const log = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'hanoi')), 'log');
    fs.writeFileSync(log, line);
    await fs.promises.copyFile(log, 'copy');
    await new Promise(resolve => setTimeout(resolve, 1));
    await new Promise(resolve => new Worker('', { eval: true }).on('exit', resolve));
    hanoi(Number(line), 'A', 'C', 'B');
    process.exit(0);
});
