---
category: light
tests:
- sentences:
  - I can't see a thing in the hallway
  setup:
    light.hallway_light:
      state: 'off'
  expect_changes:
    light.hallway_light:
      state: 'on'
  ignore_changes:
    light.hallway_light:
    - color_mode
    - brightness
- sentences:
  - Kill all the lights upstairs
  setup:
    light.main_bedroom_light:
      state: 'on'
      attributes:
        brightness: 230
    light.bedside_lamp_left:
      state: 'on'
      attributes:
        brightness: 230
    light.solas_oiche:
      state: 'on'
      attributes:
        brightness: 230
    light.bathroom_light:
      state: 'on'
    light.desk_lamp:
      state: 'on'
      attributes:
        brightness: 230
    light.kitchen_spotlights:
      state: 'on'
      attributes:
        brightness: 230
    light.lounge_ceiling_light:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.main_bedroom_light:
      state: 'off'
    light.bedside_lamp_left:
      state: 'off'
    light.solas_oiche:
      state: 'off'
    light.bathroom_light:
      state: 'off'
    light.desk_lamp:
      state: 'off'
  ignore_changes:
    light.main_bedroom_light:
    - color_mode
    - brightness
    light.bedside_lamp_left:
    - color_mode
    - brightness
    light.solas_oiche:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
    light.bathroom_light:
    - color_mode
    - brightness
    light.desk_lamp:
    - color_mode
    - brightness
- sentences:
  - We've finished in the kitchen so the lights can go off
  setup:
    light.kitchen_spotlights:
      state: 'on'
      attributes:
        brightness: 230
    light.worktop_strip:
      state: 'on'
      attributes:
        brightness: 230
    light.lounge_ceiling_light:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.kitchen_spotlights:
      state: 'off'
    light.worktop_strip:
      state: 'off'
  ignore_changes:
    light.kitchen_spotlights:
    - color_mode
    - brightness
    light.worktop_strip:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Lights on in here please
  context_device: lounge_tv
  setup:
    light.lounge_ceiling_light:
      state: 'off'
    light.arc_lamp:
      state: 'off'
  expect_changes:
    light.lounge_ceiling_light:
      state: 'on'
    light.arc_lamp:
      state: 'on'
  ignore_changes:
    light.lounge_ceiling_light:
    - color_mode
    - brightness
    light.arc_lamp:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Lights out
  context_device: niamhs_speaker
  setup:
    light.solas_oiche:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.solas_oiche:
      state: 'off'
  ignore_changes:
    light.solas_oiche:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Take the desk lamp down to a quarter
  setup:
    light.desk_lamp:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.desk_lamp:
      state: 'on'
      attributes:
        brightness: 64
  ignore_changes:
    light.desk_lamp:
    - color_mode
- sentences:
  - I'd like the left bedside light at forty percent
  setup:
    light.bedside_lamp_left:
      state: 'on'
      attributes:
        brightness: 230
    light.bedside_lamp_right:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.bedside_lamp_left:
      state: 'on'
      attributes:
        brightness: 102
  ignore_changes:
    light.bedside_lamp_left:
    - color_mode
- sentences:
  - Make the strip over the worktop blue
  setup:
    light.worktop_strip:
      state: 'on'
      attributes:
        brightness: 230
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    light.worktop_strip:
      state: 'on'
      attributes:
        rgb_color:
        - 0
        - 0
        - 255
  ignore_changes:
    light.worktop_strip:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Turn Solas Oiche red
  setup:
    light.solas_oiche:
      state: 'on'
      attributes:
        brightness: 230
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    light.solas_oiche:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 0
        - 0
  ignore_changes:
    light.solas_oiche:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Switch off every light except the one in the hallway
  setup:
    light.kitchen_spotlights:
      state: 'on'
      attributes:
        brightness: 230
    light.lounge_ceiling_light:
      state: 'on'
      attributes:
        brightness: 230
    light.arc_lamp:
      state: 'on'
      attributes:
        brightness: 230
    light.main_bedroom_light:
      state: 'on'
      attributes:
        brightness: 230
    light.garage_light:
      state: 'on'
    light.hallway_light:
      state: 'on'
  expect_changes:
    light.kitchen_spotlights:
      state: 'off'
    light.lounge_ceiling_light:
      state: 'off'
    light.arc_lamp:
      state: 'off'
    light.main_bedroom_light:
      state: 'off'
    light.garage_light:
      state: 'off'
  ignore_changes:
    light.kitchen_spotlights:
    - color_mode
    - brightness
    light.lounge_ceiling_light:
    - color_mode
    - brightness
    light.arc_lamp:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
    light.main_bedroom_light:
    - color_mode
    - brightness
    light.garage_light:
    - color_mode
    - brightness
- sentences:
  - All the main bedroom lights off apart from the right bedside lamp
  setup:
    light.main_bedroom_light:
      state: 'on'
      attributes:
        brightness: 230
    light.bedside_lamp_left:
      state: 'on'
      attributes:
        brightness: 230
    light.bedside_lamp_right:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.main_bedroom_light:
      state: 'off'
    light.bedside_lamp_left:
      state: 'off'
  ignore_changes:
    light.main_bedroom_light:
    - color_mode
    - brightness
    light.bedside_lamp_left:
    - color_mode
    - brightness
- sentences:
  - Arc lamp as bright as it goes
  setup:
    light.arc_lamp:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.arc_lamp:
      state: 'on'
      attributes:
        brightness: 255
  ignore_changes:
    light.arc_lamp:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
