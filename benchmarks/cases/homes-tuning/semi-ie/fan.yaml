---
category: fan
tests:
- sentences:
  - I've burnt the rashers, give me the extractor over the hob at full whack
  setup:
    fan.cooker_hood_fan:
      state: 'on'
      attributes:
        percentage: 20
    fan.bathroom_extractor:
      state: 'off'
  expect_changes:
    fan.cooker_hood_fan:
      state: 'on'
      attributes:
        percentage: 100
- sentences:
  - The steam's cleared after my shower, so that fan can stop now
  setup:
    fan.bathroom_extractor:
      state: 'on'
      attributes:
        percentage: 100
    fan.tower_fan:
      state: 'on'
      attributes:
        percentage: 50
  expect_changes:
    fan.bathroom_extractor:
      state: 'off'
  ignore_changes:
    fan.bathroom_extractor:
    - percentage
- sentences:
  - Put the tower fan on at 30 percent
  setup:
    fan.tower_fan:
      state: 'off'
  expect_changes:
    fan.tower_fan:
      state: 'on'
      attributes:
        percentage: 30
