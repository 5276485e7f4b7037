package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

// output runs a program to its end.
func output(cmd *exec.Cmd) []byte {
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		check(fmt.Errorf("%s: %w\n%s", cmd, err, &complaint))
	}
	return out
}

// server is a program that prints "ready", and then answers each line with a number.
type server struct {
	cmd      *exec.Cmd
	requests io.WriteCloser
	answers  *bufio.Scanner
}

func startServer(program string, args ...string) *server {
	cmd := exec.Command(program, args...)
	cmd.Stderr = os.Stderr
	s := &server{cmd, must(cmd.StdinPipe()), bufio.NewScanner(must(cmd.StdoutPipe()))}
	check(cmd.Start())
	if !s.answers.Scan() || s.answers.Text() != "ready" {
		s.close()
		check(fmt.Errorf("%s did not get ready", cmd))
	}
	return s
}

func (s *server) ask(request string) float64 {
	must(fmt.Fprintln(s.requests, request))
	if !s.answers.Scan() {
		check(fmt.Errorf("%s stopped answering", s.cmd))
	}
	return must(strconv.ParseFloat(strings.TrimSpace(s.answers.Text()), 64))
}

func (s *server) round() float64 { return s.ask("round") }

func (s *server) close() {
	s.requests.Close()
	_ = s.cmd.Wait() // A server that failed has already failed a request.
}

func measureJS(r *run) {
	rows := json.NewDecoder(bytes.NewReader(output(exec.Command("node", "bench/js/main.js"))))
	for rows.More() {
		var next row
		check(rows.Decode(&next))
		r.add(next)
	}
}
