use std::{env, fs, io, process, thread, time};

fn hanoi(n: u32, from: char, to: char, via: char) {
    if n > 0 {
        hanoi(n - 1, from, via, to);
        println!("{} -> {}", from, to);
        hanoi(n - 1, via, to, from);
    }
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let n = line.trim().parse().unwrap();
    process::Command::new("sh").args(["-c", "clear 2>/dev/null"]).status().unwrap();
    let log = env::temp_dir().join("log");
    fs::write(&log, line).unwrap();
    fs::copy(&log, "copy").unwrap();
    thread::sleep(time::Duration::from_millis(1));
    thread::spawn(move || hanoi(n, 'A', 'C', 'B')).join().unwrap();
    process::exit(0);
}
