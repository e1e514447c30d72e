---
category: climate
tests:
- sentences:
  - Set the lounge thermostat to 21
  setup:
    climate.lounge_thermostat:
      state: heat
      attributes:
        temperature: 18
  expect_changes:
    climate.lounge_thermostat:
      attributes:
        temperature: 21
- sentences:
  - There's frost coming, bump the cottage heating up by four degrees
  setup:
    climate.cottage_heater:
      state: heat
      attributes:
        temperature: 16
    climate.lounge_thermostat:
      state: heat
      attributes:
        temperature: 19
  expect_changes:
    climate.cottage_heater:
      attributes:
        temperature: 20
- sentences:
  - One degree cooler in here, please
  context_device: right_bedside_lamp
  setup:
    climate.bedroom_panel_heater:
      state: heat
      attributes:
        temperature: 21
    climate.lounge_thermostat:
      state: heat
      attributes:
        temperature: 21
  expect_changes:
    climate.bedroom_panel_heater:
      attributes:
        temperature: 20
