---
category: mixed
tests:
- sentences:
  - The Vikings lost again, kill the television and the light over the pool table
  setup:
    media_player.rec_room_tv:
      state: playing
    light.pool_table_light:
      state: 'on'
      attributes:
        brightness: 200
    light.wet_bar_strip:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    media_player.rec_room_tv:
      state: 'off'
    light.pool_table_light:
      state: 'off'
  ignore_changes:
    media_player.rec_room_tv:
    - media_track
    - volume_level
    light.pool_table_light:
    - color_mode
    - brightness
- sentences:
  - Karin's coming up the walk with a hotdish, get the stoop light and unlock the front door for her
  setup:
    light.front_stoop_light:
      state: 'off'
    lock.front_door:
      state: locked
  expect_changes:
    light.front_stoop_light:
      state: 'on'
    lock.front_door:
      state: unlocked
  ignore_changes:
    light.front_stoop_light:
    - color_mode
    - brightness
- sentences:
  - Nap time for Annika, so her blind all the way down and her lamp out
  setup:
    cover.annikas_shade:
      state: open
      attributes:
        current_position: 100
    light.moon_lamp:
      state: 'on'
      attributes:
        brightness: 200
    light.nightstand_lamp:
      state: 'on'
      attributes:
        brightness: 200
    cover.lake_side_shade:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.annikas_shade:
      state: closed
    light.moon_lamp:
      state: 'off'
  ignore_changes:
    cover.annikas_shade:
    - current_position
    light.moon_lamp:
    - color_mode
    - brightness
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
- sentences:
  - Turn on the workbench light and set the garage heater to 15
  setup:
    light.workbench_light:
      state: 'off'
    climate.garage_heater:
      state: heat
      attributes:
        temperature: 8
  expect_changes:
    light.workbench_light:
      state: 'on'
    climate.garage_heater:
      attributes:
        temperature: 15
  ignore_changes:
    light.workbench_light:
    - color_mode
    - brightness
