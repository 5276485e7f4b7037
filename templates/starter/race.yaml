# Tuning for both kits. After a change here or in rules/, run "go generate".
# A vehicle, surfaces or presets section changes how the cars drive.

# Each of these is a constant in package rules, such as LapsToWin.
rules:
  lapsToWin: 3
  trackRadius: 60.0
  crateCount: 6
