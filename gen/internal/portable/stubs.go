package portable

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// stubs declares the portable part of the standard library, so that translating needs no Go toolchain.
var stubs = map[string]string{
	"cmp": `
type Ordered interface{ ~int | ~int32 | ~uint32 | ~uint8 | ~float32 | ~float64 | ~string }
func Compare[T Ordered](x, y T) int`,
	"errors":  `func New(text string) error`,
	"fmt":     `func Sprintf(format string, a ...any) string`,
	"strconv": `func Itoa(i int) string`,
	"math": `
const (
	E       = 2.71828182845904523536028747135266249775724709369995957496696763
	Pi      = 3.14159265358979323846264338327950288419716939937510582097494459
	Phi     = 1.61803398874989484820458683436563811772030917980576286213544862
	Sqrt2   = 1.41421356237309504880168872420969807856967187537694807317667974
	SqrtE   = 1.64872127070012814684865078781416357165377610071014801157507931
	SqrtPi  = 1.77245385090551602729816748334114518279754945612238712821380779
	SqrtPhi = 1.27201964951406896425242246173749149171560804184009624861664038
	Ln2     = 0.693147180559945309417232121458176568075500134360255254120680009
	Ln10    = 2.30258509299404568401799145468436420760110148862877297603332790
	Log2E   = 1 / Ln2
	Log10E  = 1 / Ln10

	MaxFloat32, SmallestNonzeroFloat32 = 0x1p127 * (2 - 0x1p-23), 0x1p-149
	MaxFloat64, SmallestNonzeroFloat64 = 0x1p1023 * (2 - 0x1p-52), 0x1p-1074

	MinInt8, MaxInt8, MaxUint8    = -1 << 7, 1<<7 - 1, 1<<8 - 1
	MinInt16, MaxInt16, MaxUint16 = -1 << 15, 1<<15 - 1, 1<<16 - 1
	MinInt32, MaxInt32, MaxUint32 = -1 << 31, 1<<31 - 1, 1<<32 - 1
)
func Sqrt(x float64) float64
func Abs(x float64) float64
func Floor(x float64) float64
func Ceil(x float64) float64
func Trunc(x float64) float64
func IsNaN(x float64) bool
func IsInf(x float64, sign int) bool
func Inf(sign int) float64
func NaN() float64`,
	"slices": `
func Delete[S ~[]E, E any](s S, i, j int) S
func DeleteFunc[S ~[]E, E any](s S, del func(E) bool) S
func Insert[S ~[]E, E any](s S, i int, v ...E) S
func Clone[S ~[]E, E any](s S) S
func Index[S ~[]E, E comparable](s S, v E) int
func IndexFunc[S ~[]E, E any](s S, f func(E) bool) int
func Contains[S ~[]E, E comparable](s S, v E) bool
func ContainsFunc[S ~[]E, E any](s S, f func(E) bool) bool
func Equal[S ~[]E, E comparable](a, b S) bool
func SortStableFunc[S ~[]E, E any](s S, cmp func(a, b E) int)
func Reverse[S ~[]E, E any](s S)`,
}

type stubImporter struct {
	fset     *token.FileSet
	packages map[string]*types.Package
}

func (s stubImporter) Import(path string) (*types.Package, error) {
	if pkg := s.packages[path]; pkg != nil {
		return pkg, nil
	}
	file, err := parser.ParseFile(s.fset, path, "package "+path+"\n"+stubs[path], parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			fn.Body = &ast.BlockStmt{} // A generic function must have one.
		}
	}
	config := types.Config{IgnoreFuncBodies: true}
	s.packages[path], err = config.Check(path, s.fset, []*ast.File{file}, nil)
	return s.packages[path], err
}

// libraryAdvice explains why a name of the standard library is missing from the stubs.
func libraryAdvice(name string) string {
	inexact := strings.Fields(`Sin Cos Tan Sincos Asin Acos Atan Atan2 Sinh Cosh Tanh Asinh Acosh Atanh
		Exp Exp2 Expm1 Log Log2 Log10 Log1p Pow Cbrt Hypot`)
	if short, ok := strings.CutPrefix(name, "math."); ok && slices.Contains(inexact, short) {
		return "the last bit of " + name + " differs between platforms; compute it from + - * / and math.Sqrt"
	}
	advice := map[string]string{
		"math.Min":        "use the built-in min",
		"math.Max":        "use the built-in max",
		"math.Round":      "use math.Floor(x + 0.5)",
		"math.MaxInt":     "use math.MaxInt32",
		"math.MinInt":     "use math.MinInt32",
		"fmt.Errorf":      "use errors.New(fmt.Sprintf(...))",
		"slices.Sort":     "use slices.SortStableFunc",
		"slices.SortFunc": "use slices.SortStableFunc",
	}[name]
	if strings.HasPrefix(name, "fmt.Print") {
		advice = "print from a " + nativeMark + " file"
	} else if advice == "" {
		advice = "write it in portable Go, or call it from a " + nativeMark + " file"
	}
	return name + " is not portable; " + advice
}
