package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

const (
	maxMessageBytes = 256
	// writeTimeout frees the socket of a client that has stopped reading. The room never waits for it.
	writeTimeout = 30 * time.Second
)

// ServeHTTP plays one client's WebSocket until it leaves or is dropped.
func (r *Room) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	// Accept answers a bad request itself, and refuses a page from another origin.
	conn, err := websocket.Accept(w, request, nil)
	if err != nil {
		return
	}
	conn.SetReadLimit(maxMessageBytes)
	p, err := r.join()
	if err != nil {
		hangUp(conn, err)
		return
	}
	go func() { r.drop(p, r.readCommands(conn, p)) }()
	r.drop(p, writeFrames(conn, p))
	hangUp(conn, p.reason)
}

// readCommands returns why it stopped. Closing conn stops it.
func (r *Room) readCommands(conn *websocket.Conn, p *player) error {
	for {
		kind, data, err := conn.Read(context.Background())
		if err != nil {
			return errLeft
		}
		if kind != websocket.MessageText {
			return errMalformed
		}
		c, err := parseCommand(data)
		if err != nil {
			return err
		}
		if err := r.hear(p, c); err != nil {
			return err
		}
	}
}

// writeFrames returns why it stopped.
func writeFrames(conn *websocket.Conn, p *player) error {
	for {
		select {
		case <-p.gone:
			return p.reason
		case message := <-p.outbox:
			ctx, cancel := context.WithTimeout(context.Background(), writeTimeout)
			err := conn.Write(ctx, websocket.MessageText, message)
			cancel()
			if err != nil {
				return errLeft
			}
		}
	}
}

func hangUp(conn *websocket.Conn, reason error) {
	status := websocket.StatusPolicyViolation
	switch {
	case errors.Is(reason, errLeft):
		status = websocket.StatusNormalClosure
	case errors.Is(reason, errFull):
		status = websocket.StatusTryAgainLater
	case errors.Is(reason, errClosed):
		status = websocket.StatusGoingAway
	}
	// The socket is freed whether or not the client answers.
	_ = conn.Close(status, reason.Error())
}
