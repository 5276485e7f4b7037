package main

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
)

func logInt(n int) { logFloat(float64(n)) }

func RunOverflow() {
	signed := []int32{0, 1, -1, 7, -7, 46341, math.MaxInt32, math.MinInt32}
	for _, a := range signed {
		logInt(int(-a))
		logInt(int(^a))
		logInt(int(uint32(a)))
		logInt(int(byte(a)))
		for _, b := range signed {
			for _, c := range [...]int32{a + b, a - b, a * b, a & b, a | b, a ^ b, a &^ b, a*b + a - b} {
				logInt(int(c))
			}
			x, y := uint32(a), uint32(b)
			for _, c := range [...]uint32{x + y, x - y, x * y, x & y, x | y, x ^ y, x &^ y, ^x, -x, (x + y) >> 1} {
				logInt(int(c))
			}
			if b != 0 {
				logInt(int(a / b))
				logInt(int(a % b))
				logInt(int(x / y))
				logInt(int(x % y))
			}
		}
		for _, n := range []int{0, 1, 31, 32, 33, 64} {
			logInt(int(a << n))
			logInt(int(a >> n))
			logInt(int(uint32(a) << n))
			logInt(int(uint32(a) >> n))
			logInt(int(byte(a) << n))
		}
		a++
		a *= 3
		a >>= 1
		a ^= 5
		logInt(int(a))
	}
}

func RunIntHasNoMinusZero() {
	for n := -5; n <= 5; n++ {
		logInt(-n)
		logInt(n * -2)
		logInt(n * 0)
		logInt(n / 3)
		logInt(n / -3)
		logInt(n % 2)
		logInt(n % -2)
		m := n
		m %= 5
		logInt(m)
		m /= 7
		logInt(m)
		logInt(int(int32(n * 3_000_000_000)))
	}
}

func RunZeroAndNaN() {
	zero := 0.0
	values := []float64{zero, -zero, 1.5, -2.5, math.NaN(), math.Inf(1), math.Inf(-1), math.SmallestNonzeroFloat64}
	for _, a := range values {
		for _, b := range [...]float64{-a, math.Abs(a), math.Floor(a), math.Ceil(a), math.Trunc(a), math.Sqrt(a), - -a, 0 - a} {
			logFloat(b)
		}
		logBool(math.IsNaN(a))
		logBool(math.IsInf(a, 0))
		logBool(math.IsInf(a, -1))
		for _, b := range values {
			logFloat(min(a, b))
			logFloat(max(a, b, -1))
			logInt(cmp.Compare(a, b))
			logBool(vec{X: a} == vec{X: b})
			logBool(a < b == (b > a))
		}
	}
}

type gear int32

const (
	reverse gear = iota - 1
	neutral
	first
)

func (g gear) isForward() bool { return g > neutral }

const (
	tenth   = 0.1
	fifth   = 0.2
	huge    = 1 << 62
	degrees = math.Pi / 180
	seven   = 7
)

func RunConstants() {
	const typed float64 = 0.1
	for _, x := range []float64{
		tenth + fifth, typed + fifth, tenth * 3, huge + 1 - huge, seven / 2, seven / 2.0, degrees, 2 * math.Pi, -0.0,
		math.Pi * math.Pi * math.Pi, float64(float32(tenth)), 1e308 * 10 / 100, 1<<31 | 1, 0x10, 0o17, 1e-7, 'a',
		math.MaxFloat64, math.MaxFloat32, math.SmallestNonzeroFloat32, math.E, math.Phi, math.Sqrt2, math.SqrtE,
		math.SqrtPi, math.SqrtPhi, math.Ln2, math.Ln10, math.Log2E, math.Log10E, math.MinInt16, math.MaxUint32,
	} {
		logFloat(x)
	}
	logBool(tenth+fifth == 0.3)
	logBool(reverse.isForward() || first.isForward())
}

func RunFloat32() {
	x := float32(1) / 3
	for i := range int32(20) {
		x = float32(x*1.7) + tenth - float32(i+16777215)/7e6
		x /= 3
		x++
		logFloat(float64(x))
	}
	packed := make([]float32, 2)
	packed[0] = x
	packed[0] += 1e-3
	logFloat(float64(packed[0]))
}

func RunProductsAreRounded() {
	a, b := 1+0x1p-30, 1-0x1p-30
	p := float64(a * b)
	logFloat(p - 1)
	logFloat(float64(a*b*a) - a)
	logFloat(a*b/3 - 1.0/3)
}

type surface string

func RunStrings() {
	words := []string{"", "a", "ab", "\uff5e", "\U0001F697", "\U0001F698", "it's `${x}` \\ </script> */ <!-- \u2028"}
	for _, a := range words {
		logString(a + "!")
		logBool(len(a) == 0)
		for _, b := range words {
			logBool(a < b)
			logInt(cmp.Compare(a, b))
		}
	}
	logString(fmt.Sprintf("%s has %d%% of `${%d}`", surface("ice"), -12, uint32(4e9)) + strconv.Itoa(-len(words)))
}
