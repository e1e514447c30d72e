---
category: no-change
tests:
- sentences:
  - I was gonna have you shut the overhead door, but Erik's still backing out, so hold off
  setup:
    cover.overhead_door:
      state: open
  expect_changes: {}
- sentences:
  - Uff da, the neighbors had their rink lights on until two in the morning
  setup:
    light.rink_lights:
      state: 'on'
  expect_changes: {}
- sentences:
  - Before I get on the freeway, did I leave the coffee pot going?
  setup:
    switch.coffee_maker:
      state: 'on'
  expect_changes: {}
- sentences:
  - Whatever the kids tell you, the walkout door stays locked
  setup:
    lock.walkout_door:
      state: locked
  expect_changes: {}
- sentences:
  - Next winter we might close the main water shutoff and go to Arizona
  setup:
    valve.main_water_shutoff:
      state: open
      attributes:
        current_position: 100
  expect_changes: {}
- sentences:
  - Grandma always used to say turn down the furnace and put on a sweater
  setup:
    climate.furnace_thermostat:
      state: heat
      attributes:
        temperature: 21
  expect_changes: {}
- sentences:
  - What is the garage heater set to?
  setup:
    climate.garage_heater:
      state: heat
      attributes:
        temperature: 10
  expect_changes: {}
- sentences:
  - Do not turn off the humidifier
  setup:
    switch.humidifier:
      state: 'on'
  expect_changes: {}
- sentences:
  - Which shades are open on the upper level?
  setup:
    cover.lake_side_shade:
      state: open
      attributes:
        current_position: 100
    cover.street_side_shade:
      state: closed
      attributes:
        current_position: 0
    cover.annikas_shade:
      state: open
      attributes:
        current_position: 50
  expect_changes: {}
