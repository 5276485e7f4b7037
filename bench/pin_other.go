//go:build !linux

package main

func pin() (unpin func()) { return func() {} }
