---
category: climate
tests:
- sentences:
  - It's a stinker today, bring it down to 21 degrees in here
  context_device: lounge_tv
  setup:
    climate.lounge_aircon:
      state: cool
      attributes:
        temperature: 26
    climate.main_bedroom_aircon:
      state: cool
      attributes:
        temperature: 26
  expect_changes:
    climate.lounge_aircon:
      attributes:
        temperature: 21
- sentences:
  - Nobody's in the main bedroom, no sense paying to run the air conditioner in there
  setup:
    climate.main_bedroom_aircon:
      state: cool
      attributes:
        temperature: 23
    climate.lounge_aircon:
      state: cool
      attributes:
        temperature: 23
  expect_changes:
    climate.main_bedroom_aircon:
      state: 'off'
- sentences:
  - Set the lounge aircon to 24 degrees
  setup:
    climate.lounge_aircon:
      state: cool
      attributes:
        temperature: 20
  expect_changes:
    climate.lounge_aircon:
      attributes:
        temperature: 24
