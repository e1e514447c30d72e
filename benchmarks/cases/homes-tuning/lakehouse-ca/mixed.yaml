---
category: mixed
tests:
- sentences:
  - Pause the television in the bedroom and bolt the side door
  setup:
    media_player.bedroom_tv:
      state: playing
    lock.side_door:
      state: unlocked
    media_player.rec_room_tv:
      state: playing
  expect_changes:
    media_player.bedroom_tv:
      state: paused
    lock.side_door:
      state: locked
- sentences:
  - Shut the left garage door and light up the path
  setup:
    cover.left_garage_door:
      state: open
    light.path_lights:
      state: 'off'
    cover.right_garage_door:
      state: open
  expect_changes:
    cover.left_garage_door:
      state: closed
    light.path_lights:
      state: 'on'
  ignore_changes:
    cover.left_garage_door:
    - current_position
    light.path_lights:
    - color_mode
    - brightness
