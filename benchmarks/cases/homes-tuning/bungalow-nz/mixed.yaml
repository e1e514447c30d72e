---
category: mixed
tests:
- sentences:
  - Time for a cuppa, so telly off and jug on
  setup:
    media_player.lounge_tv:
      state: playing
    switch.kettle:
      state: 'off'
  expect_changes:
    media_player.lounge_tv:
      state: 'off'
    switch.kettle:
      state: 'on'
  ignore_changes:
    media_player.lounge_tv:
    - media_track
    - volume_level
- sentences:
  - Hemi's gone back to uni, so lock the sleepout and turn off the light he left on in there
  setup:
    lock.sleepout_ranchslider:
      state: unlocked
    light.sleepout_light:
      state: 'on'
      attributes:
        brightness: 204
    lock.back_door:
      state: unlocked
    light.hall_light:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    lock.sleepout_ranchslider:
      state: locked
    light.sleepout_light:
      state: 'off'
  ignore_changes:
    light.sleepout_light:
    - color_mode
    - brightness
- sentences:
  - I'm out of the shower, get the bathroom fan going for the steam and start warming the towels
  setup:
    fan.extractor_fan:
      state: 'off'
    switch.heated_towel_rail:
      state: 'off'
    light.bathroom_light:
      state: 'on'
  expect_changes:
    fan.extractor_fan:
      state: 'on'
    switch.heated_towel_rail:
      state: 'on'
  ignore_changes:
    fan.extractor_fan:
    - percentage
- sentences:
  - Close the main bedroom curtains and turn on the electric blanket
  setup:
    cover.main_bedroom_curtains:
      state: open
      attributes:
        current_position: 100
    switch.electric_blanket:
      state: 'off'
    cover.bay_window_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.main_bedroom_curtains:
      state: closed
    switch.electric_blanket:
      state: 'on'
  ignore_changes:
    cover.main_bedroom_curtains:
    - current_position
