package portable

// FieldName is what JavaScript calls a field of a struct.
func FieldName(goName string) string { return lowerName(goName) }
