---
category: fan
tests:
- sentences:
  - The bathroom's all steamed up, run the extractor
  setup:
    fan.extractor_fan:
      state: 'off'
  expect_changes:
    fan.extractor_fan:
      state: 'on'
  ignore_changes:
    fan.extractor_fan:
    - percentage
- sentences:
  - Tower fan to half speed
  setup:
    fan.tower_fan:
      state: 'on'
      attributes:
        percentage: 10
  expect_changes:
    fan.tower_fan:
      state: 'on'
      attributes:
        percentage: 50
