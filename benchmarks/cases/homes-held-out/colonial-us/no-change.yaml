---
category: no-change
tests:
- sentences:
  - I was about to have you shut off the dehumidifier, but it's still damp down there, so let it run
  setup:
    switch.dehumidifier:
      state: 'on'
  expect_changes: {}
- sentences:
  - I'm already in bed and I can't remember, did anybody lock the bulkhead?
  setup:
    lock.bulkhead_door:
      state: locked
  expect_changes: {}
- sentences:
  - The baby finally went down, so whatever you do, don't open the blackout curtains
  setup:
    cover.blackout_curtains:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
- sentences:
  - My grandmother used to turn on the window candles every night from Thanksgiving to New Year's
  setup:
    switch.window_candles:
      state: 'off'
  expect_changes: {}
- sentences:
  - The plumber wants to know if the water to the house is on or off
  setup:
    valve.water_main:
      state: open
      attributes:
        current_position: 100
  expect_changes: {}
- sentences:
  - Send Paul Revere out to vacuum, no, wait, forget it, there are Legos all over the rug
  setup:
    vacuum.paul_revere:
      state: docked
  expect_changes: {}
- sentences:
  - What is the upstairs thermostat set to?
  setup:
    climate.upstairs_thermostat:
      state: heat
      attributes:
        temperature: 19
  expect_changes: {}
- sentences:
  - Is the nursery window open?
  expect_changes: {}
- sentences:
  - Do not turn off the hall lantern
  setup:
    light.hall_lantern:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes: {}
