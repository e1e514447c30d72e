---
category: no-change
tests:
- sentences:
  - There's hail on the way, did anyone leave the roller door up?
  setup:
    cover.roller_door:
      state: open
  expect_changes: {}
- sentences:
  - Whatever you do, don't switch off the beer fridge, the prawns are in there
  setup:
    switch.beer_fridge:
      state: 'on'
  expect_changes: {}
- sentences:
  - I was going to get you to water the veggies, but it's bucketing down so don't bother
  setup:
    valve.veggie_patch_tap:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
- sentences:
  - Nan always used to say shut the curtains and turn on the fans, bless her
  setup:
    cover.bay_window_curtains:
      state: open
      attributes:
        current_position: 100
    cover.main_bedroom_curtains:
      state: open
      attributes:
        current_position: 100
    fan.lounge_fan:
      state: 'off'
      attributes:
        percentage: 0
  expect_changes: {}
- sentences:
  - Matilda's finally nodded off, so her night light can stay just how it is
  setup:
    light.koala_night_light:
      state: 'on'
      attributes:
        brightness: 51
  expect_changes: {}
- sentences:
  - Unlock the laundry door, oh hang on, no, leave it, I've found my key
  setup:
    lock.laundry_door:
      state: locked
  expect_changes: {}
- sentences:
  - What's the temperature in the sleepout?
  expect_changes: {}
- sentences:
  - Is the lounge aircon set to 22?
  setup:
    climate.lounge_aircon:
      state: cool
      attributes:
        temperature: 25
  expect_changes: {}
- sentences:
  - Which lights are on upstairs?
  setup:
    light.piano_lamp:
      state: 'on'
      attributes:
        brightness: 204
    light.pantry_light:
      state: 'on'
  expect_changes: {}
