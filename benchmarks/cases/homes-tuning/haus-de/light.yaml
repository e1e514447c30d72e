---
category: light
tests:
- sentences:
  - Our guests are standing on the porch in the dark
  setup:
    light.porch_light:
      state: 'off'
  expect_changes:
    light.porch_light:
      state: 'on'
  ignore_changes:
    light.porch_light:
    - color_mode
    - brightness
- sentences:
  - I forgot the lights in the basement, put them out for me
  setup:
    light.workbench_light:
      state: 'on'
    light.gym_light:
      state: 'on'
      attributes:
        brightness: 230
    light.kitchen_ceiling_light:
      state: 'on'
      attributes:
        brightness: 230
    light.bedroom_pendant:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.workbench_light:
      state: 'off'
    light.gym_light:
      state: 'off'
  ignore_changes:
    light.workbench_light:
    - color_mode
    - brightness
    light.gym_light:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Can I get the lights on in this room
  context_device: office_speaker
  setup:
    light.office_light_1:
      state: 'off'
    light.office_light_2:
      state: 'off'
  expect_changes:
    light.office_light_1:
      state: 'on'
    light.office_light_2:
      state: 'on'
  ignore_changes:
    light.office_light_1:
    - color_mode
    - brightness
    light.office_light_2:
    - color_mode
    - brightness
- sentences:
  - Light off, please
  context_device: humidifier
  setup:
    light.moon_lamp:
      state: 'on'
      attributes:
        brightness: 230
    switch.humidifier:
      state: 'on'
  expect_changes:
    light.moon_lamp:
      state: 'off'
  ignore_changes:
    light.moon_lamp:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Set the light under the kitchen cupboards to a fifth of full brightness
  setup:
    light.under_cabinet_light:
      state: 'on'
      attributes:
        brightness: 230
    light.kitchen_ceiling_light:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.under_cabinet_light:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    light.under_cabinet_light:
    - color_mode
- sentences:
  - Office light two at eighty percent
  setup:
    light.office_light_2:
      state: 'on'
      attributes:
        brightness: 230
    light.office_light_1:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.office_light_2:
      state: 'on'
      attributes:
        brightness: 204
  ignore_changes:
    light.office_light_2:
    - color_mode
- sentences:
  - Half brightness is plenty for the bedroom
  setup:
    light.bedroom_pendant:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.bedroom_pendant:
      state: 'on'
      attributes:
        brightness: 128
  ignore_changes:
    light.bedroom_pendant:
    - color_mode
- sentences:
  - I fancy the Stehlampe in blue tonight
  setup:
    light.stehlampe:
      state: 'on'
      attributes:
        brightness: 230
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    light.stehlampe:
      state: 'on'
      attributes:
        rgb_color:
        - 0
        - 0
        - 255
  ignore_changes:
    light.stehlampe:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Go red with the light in the gym
  setup:
    light.gym_light:
      state: 'on'
      attributes:
        brightness: 230
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    light.gym_light:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 0
        - 0
  ignore_changes:
    light.gym_light:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Leave the moon lamp on but turn off all the other lights
  setup:
    light.living_room_downlights:
      state: 'on'
      attributes:
        brightness: 230
    light.kitchen_ceiling_light:
      state: 'on'
      attributes:
        brightness: 230
    light.bedroom_pendant:
      state: 'on'
      attributes:
        brightness: 230
    light.office_light_1:
      state: 'on'
      attributes:
        brightness: 230
    light.path_lights:
      state: 'on'
    light.moon_lamp:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.living_room_downlights:
      state: 'off'
    light.kitchen_ceiling_light:
      state: 'off'
    light.bedroom_pendant:
      state: 'off'
    light.office_light_1:
      state: 'off'
    light.path_lights:
      state: 'off'
  ignore_changes:
    light.living_room_downlights:
    - color_mode
    - brightness
    light.kitchen_ceiling_light:
    - color_mode
    - brightness
    light.bedroom_pendant:
    - color_mode
    - brightness
    light.office_light_1:
    - color_mode
    - brightness
    light.path_lights:
    - color_mode
    - brightness
- sentences:
  - Everything that's lit in the kitchen can go dark
  setup:
    light.kitchen_ceiling_light:
      state: 'on'
      attributes:
        brightness: 230
    light.under_cabinet_light:
      state: 'on'
      attributes:
        brightness: 230
    light.living_room_downlights:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.kitchen_ceiling_light:
      state: 'off'
    light.under_cabinet_light:
      state: 'off'
  ignore_changes:
    light.kitchen_ceiling_light:
    - color_mode
    - brightness
    light.under_cabinet_light:
    - color_mode
    - brightness
