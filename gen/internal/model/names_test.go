package model

import "testing"

func TestSurfaceConstantsNeverClash(t *testing.T) {
	k := Kit{Records: []*Record{{GoName: "SurfaceHit"}}}
	want := map[string]string{"wet mud": "SurfaceWetMud", "4x4": "Surface4x4", "func": "SurfaceFunc_", "hit": "SurfaceHit_", "été": "SurfaceÉté"}
	for name := range want {
		k.Surfaces = append(k.Surfaces, &Surface{Name: name})
	}
	k.NameSurfaces([]string{"SurfaceFunc"})
	for _, surface := range k.Surfaces {
		if surface.GoName != want[surface.Name] {
			t.Errorf("%q gives %s, want %s", surface.Name, surface.GoName, want[surface.Name])
		}
	}
}
