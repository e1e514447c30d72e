---
category: fan
tests:
- sentences:
  - The bathroom's full of steam after my shower, can you clear it out
  setup:
    fan.bathroom_extractor:
      state: 'off'
    switch.dehumidifier:
      state: 'on'
  expect_changes:
    fan.bathroom_extractor:
      state: 'on'
  ignore_changes:
    fan.bathroom_extractor:
    - percentage
- sentences:
  - The fan by the log burner is rattling away, give it a rest
  setup:
    fan.stove_fan:
      state: 'on'
      attributes:
        percentage: 40
    fan.loft_tower_fan:
      state: 'on'
      attributes:
        percentage: 40
  expect_changes:
    fan.stove_fan:
      state: 'off'
  ignore_changes:
    fan.stove_fan:
    - percentage
- sentences:
  - Set the loft tower fan to 30 percent
  setup:
    fan.loft_tower_fan:
      state: 'on'
      attributes:
        percentage: 80
  expect_changes:
    fan.loft_tower_fan:
      state: 'on'
      attributes:
        percentage: 30
