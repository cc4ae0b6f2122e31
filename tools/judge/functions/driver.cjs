// The driver for JavaScript; function.sh lists its arguments.
const fs = require('fs');
const vm = require('vm');
const [name, argumentList, options, copy, path, ...notation] = process.argv.slice(2);
const numbers = (fs.readFileSync(0, 'utf8').match(/\d+/g) || []).map(Number);
const write = process.stdout.write.bind(process.stdout);

function show(value, depth) {
    if (!Array.isArray(value)) return typeof value === 'string' && !options.includes('prints') ? `"${value}"` : String(value);
    const [start, between, end] = notation.slice(depth ? 3 : 0);
    return start + value.map(item => show(item, depth + 1)).join(between) + end;
}

// While the file's top level runs, a declared function is swapped for an idle one: a trial call
// there must leave nothing behind. Returns what gives the function, for a new object if it needs one.
function load() {
    const before = `let saved_; try { if (typeof ${name} === 'function') { saved_ = ${name}; ${name} = () => []; } } catch {} `;
    const after = `\n;if (saved_) ${name} = saved_;
        return () => {
            const owner = typeof Solution === 'function' && new Solution();
            return owner[${JSON.stringify(name)}] ? owner.${name}.bind(owner) : typeof ${name} === 'function' && ${name};
        };`;
    const source = fs.readFileSync(copy, 'utf8').replace(/^#!/, '//')
        .replace(/^([ \t]*)export\s+(default\s+)?(?=class|function|const|let|var)/gm, '$1');
    return vm.compileFunction(before + source + after, ['require', 'module', 'exports'], {filename: path})(require, {}, {});
}

process.stdout.write = () => true;
const find = load();
if (options.includes('prints')) process.stdout.write = write;
for (const n of numbers) {
    const piles = [Array.from({length: n}, (_, i) => n - 1 - i), [], []];
    const values = argumentList === 'tower' ? piles : [n, ...argumentList.split(',').slice(1).map(Number)];
    const callee = find();
    if (!callee) {
        console.error(`${name} is missing, or takes other arguments`);
        process.exit(1);
    }
    const value = callee(...values);
    write(show(argumentList === 'tower' ? piles[2] : value, 0) + '\n');
}
// A driver in the file may be waiting for input.
process.stdin.removeAllListeners();
write('', () => process.exit(0));
