package loopback

import (
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestGuard(t *testing.T) {
	for _, c := range []struct {
		listening, host, origin string
		isServed                bool
	}{
		{"127.0.0.1", "127.0.0.1:80", "", true},
		{"127.0.0.1", "localhost:9000", "http://localhost:9000", true},
		{"::1", "[::1]:80", "", true},
		{"127.0.0.1", "other.example:80", "", false},
		{"127.0.0.1", "localhost.other.example", "", false},
		{"127.0.0.1", "other.example", "http://other.example", false},
		{"127.0.0.1", "localhost:80", "http://other.example", false},
		{"127.0.0.1", "localhost:80", "http://localhost:81", false},
		{"127.0.0.1", "localhost:80", "null", false},
		{"0.0.0.0", "desk.example:80", "http://desk.example:80", true},
		{"0.0.0.0", "desk.example:80", "http://other.example", false},
	} {
		request := httptest.NewRequest(http.MethodGet, "/", nil)
		request.Host = c.host
		request.Header.Set("Origin", c.origin)
		got, wasServed := httptest.NewRecorder(), false
		Guard(&net.TCPAddr{IP: net.ParseIP(c.listening), Port: 80}, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
			wasServed = true
		})).ServeHTTP(got, request)
		if wasServed != c.isServed || (got.Code == http.StatusForbidden) == c.isServed {
			t.Errorf("%+v: served is %v, with status %d", c, wasServed, got.Code)
		}
	}
}
