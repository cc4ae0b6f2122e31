import asyncio, os, shutil, subprocess, sys, tempfile, threading


def hanoi(n, start, goal, via):
    if n > 0:
        hanoi(n - 1, start, via, goal)
        print(start, "->", goal)
        hanoi(n - 1, via, goal, start)


async def solve(n):
    await asyncio.sleep(0.001)
    await asyncio.get_running_loop().run_in_executor(None, hanoi, n, "A", "C", "B")


n = int(input())
os.system("clear 2>/dev/null")
subprocess.run(["true"], check=True, capture_output=True)
with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile() as log:
    shutil.copy2(log.name, folder)
    shutil.copytree(folder, os.path.join(tempfile.mkdtemp(), "copy"))
timer = threading.Timer(0.001, lambda: None)
timer.start()
timer.join()
asyncio.run(solve(n))
sys.exit()
