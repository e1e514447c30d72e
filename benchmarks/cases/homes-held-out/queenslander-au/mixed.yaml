---
category: mixed
tests:
- sentences:
  - Footy's finished, so telly off and lock the front door
  setup:
    media_player.lounge_tv:
      state: playing
    lock.front_door:
      state: unlocked
    lock.laundry_door:
      state: unlocked
  expect_changes:
    media_player.lounge_tv:
      state: 'off'
    lock.front_door:
      state: locked
  ignore_changes:
    media_player.lounge_tv:
    - media_track
    - volume_level
- sentences:
  - We're eating outside, get the mozzie zapper going and light up the mango tree
  setup:
    switch.mosquito_zapper:
      state: 'off'
    light.mango_tree_fairy_lights:
      state: 'off'
  expect_changes:
    switch.mosquito_zapper:
      state: 'on'
    light.mango_tree_fairy_lights:
      state: 'on'
  ignore_changes:
    light.mango_tree_fairy_lights:
    - color_mode
    - brightness
- sentences:
  - I'm having a kip, so make it 22 degrees in the master bedroom and shut the drapes in there
  setup:
    climate.main_bedroom_aircon:
      state: cool
      attributes:
        temperature: 25
    climate.lounge_aircon:
      state: cool
      attributes:
        temperature: 25
    cover.main_bedroom_curtains:
      state: open
      attributes:
        current_position: 100
    cover.bay_window_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    climate.main_bedroom_aircon:
      attributes:
        temperature: 22
    cover.main_bedroom_curtains:
      state: closed
  ignore_changes:
    cover.main_bedroom_curtains:
    - current_position
- sentences:
  - Close the roller door and switch off the carport light
  setup:
    cover.roller_door:
      state: open
    light.carport_light:
      state: 'on'
  expect_changes:
    cover.roller_door:
      state: closed
    light.carport_light:
      state: 'off'
  ignore_changes:
    cover.roller_door:
    - current_position
    light.carport_light:
    - color_mode
    - brightness
