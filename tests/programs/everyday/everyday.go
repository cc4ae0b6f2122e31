package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

func hanoi(n int, from, to, via string) {
	if n > 0 {
		hanoi(n-1, from, via, to)
		fmt.Println(from, "->", to)
		hanoi(n-1, via, to, from)
	}
}

func must(_ interface{}, err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	var n int
	must(fmt.Scan(&n))
	wipe := exec.Command("sh", "-c", "clear 2>/dev/null; true")
	wipe.Stdout = os.Stdout
	must(nil, wipe.Run())
	log, err := os.CreateTemp("", "log")
	must(log, err)
	other, err := os.Create("copy")
	must(other, err)
	must(io.Copy(other, log))
	time.AfterFunc(time.Millisecond, func() {
		hanoi(n, "A", "C", "B")
		os.Exit(0)
	})
	time.Sleep(time.Minute)
}
