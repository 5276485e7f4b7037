package sheet

import "slices"

// inch is in metres.
const inch = 0.0254

// tyreSize is in metres.
type tyreSize struct{ radius, width float64 }

// tyreCode is the numbers of a code, and the first sign after each that is no space.
type tyreCode struct {
	numbers []float64
	signs   []byte
}

func splitTyreCode(text string) *tyreCode {
	letters := bytesOf(text)
	code := &tyreCode{signs: make([]byte, len(letters))}
	// scale is 0 before the decimal point, and -1 between numbers.
	digits, scale := 0.0, -1.0
	for _, letter := range letters {
		last := len(code.numbers) - 1
		switch {
		case letter >= '0' && letter <= '9':
			if scale < 0 {
				digits, scale = 0, 0
				code.numbers = append(code.numbers, 0)
				last++
			}
			digits = float64(digits*10) + float64(letter-'0')
			scale = float64(scale * 10)
			code.numbers[last] = digits / max(scale, 1)
		case (letter == '.' || letter == ',') && scale == 0:
			scale = 1
		default:
			scale = -1
			if last >= 0 && code.signs[last] == 0 && letter != ' ' {
				code.signs[last] = letter
			}
		}
	}
	return code
}

// carcassSigns stand before a rim's size: radial, with or without a speed rating, belted or diagonal.
const carcassSigns = "RrZzSTHVWYBD-"

func isOneOf(sign byte, signs string) bool { return slices.Contains(bytesOf(signs), sign) }

// isTimes also knows the first byte of the multiplication sign.
func isTimes(sign byte) bool { return isOneOf(sign, "xX*") || sign == 0xc3 }

// isMetric reports whether the numbers are a width, a profile and a rim. People put any sign between these, or none.
func (c *tyreCode) isMetric() bool {
	n, signs := c.numbers, c.signs
	if len(n) < 3 || n[1] == 0 || n[2] == 0 {
		return false
	}
	isPrinted := signs[0] == '/' && isOneOf(signs[1], carcassSigns)
	return isPrinted || n[0] >= 100 && n[1] >= 25 && n[2] <= 30
}

// readTyreCode gives a radius of 0 for text that is no code. A load index may follow the size.
func readTyreCode(text string, wheelbase float64) tyreSize {
	code := splitTyreCode(text)
	n, signs := code.numbers, code.signs
	switch {
	case code.isMetric():
		// A racing tyre gives its diameter in millimetres, where a road tyre gives its sidewall in percent of the width.
		if n[1] > 200 {
			return tyreSize{n[1] / 2000, n[0] / 1000}
		}
		// No road tyre on such a rim is this narrow, so these are centimetres.
		if n[0] < 45 && n[2] >= 13 {
			return tyreSize{n[1] / 200, n[0] / 100}
		}
		return tyreSize{float64(n[2]*inch/2) + n[0]*n[1]/100000, n[0] / 1000}
	case len(n) >= 3 && isTimes(signs[0]) && n[0] > n[2]:
		return tyreSize{float64(n[0] * inch / 2), float64(n[1] * inch)}
	case len(n) == 2 && isTimes(signs[0]):
		// A diameter and a width are inches on a vehicle and millimetres on a model. Only one of them suits the wheelbase.
		if n[0]*inch <= wheelbase {
			return tyreSize{float64(n[0] * inch / 2), float64(n[1] * inch)}
		}
		if n[0]/1000 >= 0.15*wheelbase {
			return tyreSize{n[0] / 2000, n[1] / 1000}
		}
	case len(n) >= 2 && isOneOf(signs[0], carcassSigns) && n[1] <= 63:
		// A full-profile tyre gives its width in inches, or in millimetres on a van.
		width := float64(n[0] * inch)
		if n[0] > 50 {
			width = n[0] / 1000
		}
		return tyreSize{float64(n[1]*inch/2) + float64(0.85*width), width}
	}
	return tyreSize{}
}
