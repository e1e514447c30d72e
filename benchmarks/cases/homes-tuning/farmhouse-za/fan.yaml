---
category: fan
tests:
- sentences:
  - Turn on the loft fan
  setup:
    fan.loft_fan:
      state: 'off'
      attributes:
        percentage: 0
    fan.dining_fan:
      state: 'off'
      attributes:
        percentage: 0
  expect_changes:
    fan.loft_fan:
      state: 'on'
  ignore_changes:
    fan.loft_fan:
    - percentage
- sentences:
  - It reeks of fish in the scullery, run the exhaust fan flat out
  setup:
    fan.scullery_extractor:
      state: 'on'
      attributes:
        percentage: 20
    fan.dining_fan:
      state: 'on'
      attributes:
        percentage: 20
  expect_changes:
    fan.scullery_extractor:
      state: 'on'
      attributes:
        percentage: 100
- sentences:
  - Could we have this fan at a quarter of full speed? The candles keep blowing out
  context_device: wine_rack_strip
  setup:
    fan.dining_fan:
      state: 'on'
      attributes:
        percentage: 75
    fan.loft_fan:
      state: 'on'
      attributes:
        percentage: 75
  expect_changes:
    fan.dining_fan:
      state: 'on'
      attributes:
        percentage: 25
