package sheet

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

// isCarcass reports whether a sign stands before a rim's size: radial, with or without a speed rating, belted or diagonal.
func isCarcass(sign byte) bool {
	for _, known := range bytesOf("RrZzSTHVWYBD-") {
		if sign == known {
			return true
		}
	}
	return false
}

// readTyreCode gives a radius of 0 for text that is no code. A load index may follow the size.
func readTyreCode(text string) tyreSize {
	code := splitTyreCode(text)
	n, signs := code.numbers, code.signs
	switch {
	case len(n) >= 3 && signs[0] == '/' && isCarcass(signs[1]) && n[1] > 0 && n[2] > 0:
		// A racing tyre gives its diameter in millimetres, where a road tyre gives its sidewall in percent of the width.
		if n[1] > 200 {
			return tyreSize{n[1] / 2000, n[0] / 1000}
		}
		// No road tyre on such a rim is this narrow, so these are centimetres.
		if n[0] < 45 && n[2] >= 13 {
			return tyreSize{n[1] / 200, n[0] / 100}
		}
		return tyreSize{float64(n[2]*inch/2) + n[0]*n[1]/100000, n[0] / 1000}
	case len(n) >= 3 && (signs[0] == 'x' || signs[0] == 'X') && isCarcass(signs[1]) && n[0] > n[2]:
		return tyreSize{float64(n[0] * inch / 2), float64(n[1] * inch)}
	case len(n) >= 2 && isCarcass(signs[0]):
		// A full-profile tyre gives its width in inches, or in millimetres on a van.
		width := float64(n[0] * inch)
		if n[0] > 50 {
			width = n[0] / 1000
		}
		return tyreSize{float64(n[1]*inch/2) + float64(0.85*width), width}
	}
	return tyreSize{}
}
