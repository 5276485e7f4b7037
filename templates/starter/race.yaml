# Tuning for both kits. After a change here or in rules/, run "go generate".

# Each of these is a constant in package rules, such as LapsToWin.
rules:
  lapsToWin: 3
  trackRadius: 60.0
  crateCount: 6

# The cars are presets, which rules/rules.go names. Change one like this:
#presets:
#  vehicle:
#    sportsCar: {values: {mass: 1100, maxSteer: 36}}
