---
category: fan
tests:
- sentences:
  - Not a breath of wind out here, run the fan flat out
  context_device: verandah_speaker
  setup:
    fan.verandah_fan:
      state: 'on'
      attributes:
        percentage: 30
    fan.lounge_fan:
      state: 'on'
      attributes:
        percentage: 30
  expect_changes:
    fan.verandah_fan:
      state: 'on'
      attributes:
        percentage: 100
- sentences:
  - The cool change has come through, all the fans can go off apart from Matilda's
  setup:
    fan.verandah_fan:
      state: 'on'
      attributes:
        percentage: 70
    fan.lounge_fan:
      state: 'on'
      attributes:
        percentage: 70
    fan.matildas_fan:
      state: 'on'
      attributes:
        percentage: 40
  expect_changes:
    fan.verandah_fan:
      state: 'off'
    fan.lounge_fan:
      state: 'off'
  ignore_changes:
    fan.verandah_fan:
    - percentage
    fan.lounge_fan:
    - percentage
- sentences:
  - Put Matilda's fan on 30 percent
  setup:
    fan.matildas_fan:
      state: 'on'
      attributes:
        percentage: 80
  expect_changes:
    fan.matildas_fan:
      state: 'on'
      attributes:
        percentage: 30
