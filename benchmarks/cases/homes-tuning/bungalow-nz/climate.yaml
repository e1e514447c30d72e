---
category: climate
tests:
- sentences:
  - That southerly's come through and the lounge is freezing, make it 22 in there
  setup:
    climate.heat_pump:
      state: heat
      attributes:
        temperature: 17
  expect_changes:
    climate.heat_pump:
      attributes:
        temperature: 22
- sentences:
  - Manaia's staying at her cousin's, so there's no point heating her room
  setup:
    climate.panel_heater:
      state: heat
      attributes:
        temperature: 19
    climate.heat_pump:
      state: heat
      attributes:
        temperature: 20
  expect_changes:
    climate.panel_heater:
      state: 'off'
- sentences:
  - Set the panel heater to 19 degrees
  setup:
    climate.panel_heater:
      state: heat
      attributes:
        temperature: 16
  expect_changes:
    climate.panel_heater:
      attributes:
        temperature: 19
