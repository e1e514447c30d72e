---
areas:
- name: Lounge
  id: lounge
  floor: Ground Floor
- name: Kitchen
  id: kitchen
  floor: Ground Floor
- name: Hallway
  id: hallway
  floor: Ground Floor
- name: Main Bedroom
  id: main_bedroom
  floor: Ground Floor
- name: Manaia's Room
  id: manaias_room
  floor: Ground Floor
- name: Bathroom
  id: bathroom
  floor: Ground Floor
- name: Laundry
  id: laundry
  floor: Ground Floor
- name: Verandah
  id: verandah
- name: Sleepout
  id: sleepout
- name: Garage
  id: garage
- name: Garden
  id: garden
devices:
- name: Lounge Pendant
  id: lounge_pendant
  area: lounge
  info:
    manufacturer: Generic
    model: light
- name: Standard Lamp
  id: standard_lamp
  area: lounge
  info:
    manufacturer: Generic
    model: light
- name: Lounge TV
  id: lounge_tv
  area: lounge
  info:
    manufacturer: Generic
    model: media_player
- name: Bay Window Curtains
  id: bay_window_curtains
  area: lounge
  info:
    manufacturer: Generic
    model: cover
- name: Heat Pump
  id: heat_pump
  area: lounge
  info:
    manufacturer: Generic
    model: climate
- name: Lounge Ceiling Fan
  id: lounge_ceiling_fan
  area: lounge
  info:
    manufacturer: Generic
    model: fan
- name: Dusty
  id: dusty
  area: lounge
  info:
    manufacturer: Generic
    model: vacuum
- name: Kitchen Downlights
  id: kitchen_downlights
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Bench Strip
  id: bench_strip
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Kettle
  id: kettle
  area: kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Rangehood Fan
  id: rangehood_fan
  area: kitchen
  info:
    manufacturer: Generic
    model: fan
- name: Kitchen Radio
  id: kitchen_radio
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Kitchen Roller Blind
  id: kitchen_roller_blind
  area: kitchen
  info:
    manufacturer: Generic
    model: cover
- name: Hall Light
  id: hall_light
  area: hallway
  info:
    manufacturer: Generic
    model: light
- name: Front Door
  id: front_door
  area: hallway
  info:
    manufacturer: Generic
    model: lock
- name: Bedside Lamp
  id: bedside_lamp
  area: main_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Electric Blanket
  id: electric_blanket
  area: main_bedroom
  info:
    manufacturer: Generic
    model: switch
- name: Main Bedroom Curtains
  id: main_bedroom_curtains
  area: main_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Moon Lamp
  id: moon_lamp
  area: manaias_room
  info:
    manufacturer: Generic
    model: light
- name: Manaia's Roman Blind
  id: manaias_roman_blind
  area: manaias_room
  info:
    manufacturer: Generic
    model: cover
- name: Panel Heater
  id: panel_heater
  area: manaias_room
  info:
    manufacturer: Generic
    model: climate
- name: Manaia's Room Temperature
  id: manaias_room_temperature
  area: manaias_room
  info:
    manufacturer: Generic
    model: sensor
- name: Bathroom Light
  id: bathroom_light
  area: bathroom
  info:
    manufacturer: Generic
    model: light
- name: Extractor Fan
  id: extractor_fan
  area: bathroom
  info:
    manufacturer: Generic
    model: fan
- name: Heated Towel Rail
  id: heated_towel_rail
  area: bathroom
  info:
    manufacturer: Generic
    model: switch
- name: Laundry Light
  id: laundry_light
  area: laundry
  info:
    manufacturer: Generic
    model: light
- name: Back Door
  id: back_door
  area: laundry
  info:
    manufacturer: Generic
    model: lock
- name: Dehumidifier
  id: dehumidifier
  area: laundry
  info:
    manufacturer: Generic
    model: switch
- name: Laundry Window
  id: laundry_window
  area: laundry
  info:
    manufacturer: Generic
    model: binary_sensor
- name: Verandah Lantern
  id: verandah_lantern
  area: verandah
  info:
    manufacturer: Generic
    model: light
- name: Festoon Lights
  id: festoon_lights
  area: verandah
  info:
    manufacturer: Generic
    model: light
- name: Verandah Speaker
  id: verandah_speaker
  area: verandah
  info:
    manufacturer: Generic
    model: media_player
- name: Sleepout Light
  id: sleepout_light
  area: sleepout
  info:
    manufacturer: Generic
    model: light
- name: Sleepout Stereo
  id: sleepout_stereo
  area: sleepout
  info:
    manufacturer: Generic
    model: media_player
- name: Sleepout Ranchslider
  id: sleepout_ranchslider
  area: sleepout
  info:
    manufacturer: Generic
    model: lock
- name: Pedestal Fan
  id: pedestal_fan
  area: sleepout
  info:
    manufacturer: Generic
    model: fan
- name: Roller Door
  id: roller_door
  area: garage
  info:
    manufacturer: Generic
    model: cover
- name: Workbench Light
  id: workbench_light
  area: garage
  info:
    manufacturer: Generic
    model: light
- name: Vege Patch Tap
  id: vege_patch_tap
  area: garden
  info:
    manufacturer: Generic
    model: valve
- name: Lawn Sprinkler
  id: lawn_sprinkler
  area: garden
  info:
    manufacturer: Generic
    model: valve
- name: Supermarket List
  id: supermarket_list
  info:
    manufacturer: Generic
    model: todo
- name: Weekend Jobs
  id: weekend_jobs
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Lounge Pendant
  id: light.lounge_pendant
  area: lounge
  device: lounge_pendant
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Standard Lamp
  id: light.standard_lamp
  area: lounge
  device: standard_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Lounge TV
  id: media_player.lounge_tv
  area: lounge
  device: lounge_tv
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.TV
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Bay Window Curtains
  id: cover.bay_window_curtains
  area: lounge
  device: bay_window_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Heat Pump
  id: climate.heat_pump
  area: lounge
  device: heat_pump
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Lounge Ceiling Fan
  id: fan.lounge_ceiling_fan
  area: lounge
  device: lounge_ceiling_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Dusty
  id: vacuum.dusty
  area: lounge
  device: dusty
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Kitchen Downlights
  id: light.kitchen_downlights
  area: kitchen
  device: kitchen_downlights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Bench Strip
  id: light.bench_strip
  area: kitchen
  device: bench_strip
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Kettle
  id: switch.kettle
  area: kitchen
  device: kettle
  state: 'off'
- name: Rangehood Fan
  id: fan.rangehood_fan
  area: kitchen
  device: rangehood_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Kitchen Radio
  id: media_player.kitchen_radio
  area: kitchen
  device: kitchen_radio
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Kitchen Roller Blind
  id: cover.kitchen_roller_blind
  area: kitchen
  device: kitchen_roller_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Hall Light
  id: light.hall_light
  area: hallway
  device: hall_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Front Door
  id: lock.front_door
  area: hallway
  device: front_door
  state: locked
- name: Bedside Lamp
  id: light.bedside_lamp
  area: main_bedroom
  device: bedside_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Electric Blanket
  id: switch.electric_blanket
  area: main_bedroom
  device: electric_blanket
  state: 'off'
- name: Main Bedroom Curtains
  id: cover.main_bedroom_curtains
  area: main_bedroom
  device: main_bedroom_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Moon Lamp
  id: light.moon_lamp
  area: manaias_room
  device: moon_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Manaia's Roman Blind
  id: cover.manaias_roman_blind
  area: manaias_room
  device: manaias_roman_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Panel Heater
  id: climate.panel_heater
  area: manaias_room
  device: panel_heater
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Manaia's Room Temperature
  id: sensor.manaias_room_temperature
  area: manaias_room
  device: manaias_room_temperature
  state: '19'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Bathroom Light
  id: light.bathroom_light
  area: bathroom
  device: bathroom_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Extractor Fan
  id: fan.extractor_fan
  area: bathroom
  device: extractor_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Heated Towel Rail
  id: switch.heated_towel_rail
  area: bathroom
  device: heated_towel_rail
  state: 'off'
- name: Laundry Light
  id: light.laundry_light
  area: laundry
  device: laundry_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Back Door
  id: lock.back_door
  area: laundry
  device: back_door
  state: locked
- name: Dehumidifier
  id: switch.dehumidifier
  area: laundry
  device: dehumidifier
  state: 'off'
- name: Laundry Window
  id: binary_sensor.laundry_window
  area: laundry
  device: laundry_window
  state: false
  attributes:
    device_class: binary_sensor.BinarySensorDeviceClass.WINDOW
- name: Verandah Lantern
  id: light.verandah_lantern
  area: verandah
  device: verandah_lantern
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Festoon Lights
  id: light.festoon_lights
  area: verandah
  device: festoon_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Verandah Speaker
  id: media_player.verandah_speaker
  area: verandah
  device: verandah_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Sleepout Light
  id: light.sleepout_light
  area: sleepout
  device: sleepout_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Sleepout Stereo
  id: media_player.sleepout_stereo
  area: sleepout
  device: sleepout_stereo
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Sleepout Ranchslider
  id: lock.sleepout_ranchslider
  area: sleepout
  device: sleepout_ranchslider
  state: locked
- name: Pedestal Fan
  id: fan.pedestal_fan
  area: sleepout
  device: pedestal_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Roller Door
  id: cover.roller_door
  area: garage
  device: roller_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Workbench Light
  id: light.workbench_light
  area: garage
  device: workbench_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Vege Patch Tap
  id: valve.vege_patch_tap
  area: garden
  device: vege_patch_tap
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Lawn Sprinkler
  id: valve.lawn_sprinkler
  area: garden
  device: lawn_sprinkler
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Supermarket List
  id: todo.supermarket_list
  device: supermarket_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Weekend Jobs
  id: todo.weekend_jobs
  device: weekend_jobs
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
