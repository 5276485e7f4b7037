// Package loopback keeps other web sites away from a development server.
package loopback

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// Guard refuses requests that another site's page made. When the server listens on loopback, it
// also refuses any Host but this machine's, since a site can point its own name at 127.0.0.1.
// The port is free, so that the server can be reached through a tunnel.
func Guard(listening net.Addr, next http.Handler) http.Handler {
	isPrivate := isLocal(listening.String())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch origin := r.Header.Get("Origin"); {
		case isPrivate && !isLocal(r.Host):
			http.Error(w, "this server answers only to localhost, 127.0.0.1 and [::1]", http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host && origin != "https://"+r.Host:
			http.Error(w, "this server answers only to its own pages", http.StatusForbidden)
		default:
			w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
			w.Header().Set("X-Content-Type-Options", "nosniff")
			next.ServeHTTP(w, r)
		}
	})
}

// isLocal reports whether a host, with or without a port, can only mean this machine.
func isLocal(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	ip, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && ip.IsLoopback()
}
