---
category: mixed
tests:
- sentences:
  - The movie's about to start, so lose the lamp in the den and pause the radio in the kitchen
  setup:
    light.den_floor_lamp:
      state: 'on'
      attributes:
        brightness: 200
    media_player.kitchen_radio:
      state: playing
    media_player.den_tv:
      state: playing
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.den_floor_lamp:
      state: 'off'
    media_player.kitchen_radio:
      state: paused
  ignore_changes:
    light.den_floor_lamp:
    - color_mode
    - brightness
- sentences:
  - Everybody's in from the yard, lock the door back there and cut the fairy lights
  setup:
    lock.garden_door:
      state: unlocked
    lock.front_door:
      state: unlocked
    light.string_lights:
      state: 'on'
    light.stoop_lantern:
      state: 'on'
  expect_changes:
    lock.garden_door:
      state: locked
    light.string_lights:
      state: 'off'
  ignore_changes:
    light.string_lights:
    - color_mode
    - brightness
- sentences:
  - I'm running a bath, get the towels warming and put the bathroom light at twenty percent
  setup:
    switch.towel_warmer:
      state: 'off'
    light.medicine_cabinet_light:
      state: 'on'
      attributes:
        brightness: 255
  expect_changes:
    switch.towel_warmer:
      state: 'on'
    light.medicine_cabinet_light:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    light.medicine_cabinet_light:
    - color_mode
- sentences:
  - Close the blackout shade and turn on the window fan
  setup:
    cover.blackout_shade:
      state: open
      attributes:
        current_position: 100
    cover.nursery_shade:
      state: open
      attributes:
        current_position: 100
    fan.window_fan:
      state: 'off'
  expect_changes:
    cover.blackout_shade:
      state: closed
    fan.window_fan:
      state: 'on'
  ignore_changes:
    cover.blackout_shade:
    - current_position
    fan.window_fan:
    - percentage
