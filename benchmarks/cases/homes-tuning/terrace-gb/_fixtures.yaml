---
areas:
- name: Kitchen
  id: kitchen
  floor: Ground Floor
- name: Lounge
  id: lounge
  floor: Ground Floor
- name: Hallway
  id: hallway
  floor: Ground Floor
- name: Main Bedroom
  id: main_bedroom
  floor: Upstairs
- name: Niamh's Room
  id: niamhs_room
  floor: Upstairs
- name: Bathroom
  id: bathroom
  floor: Upstairs
- name: Study
  id: study
  floor: Upstairs
- name: Garage
  id: garage
- name: Garden
  id: garden
devices:
- name: Kitchen Spotlights
  id: kitchen_spotlights
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Worktop Strip
  id: worktop_strip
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
- name: Kitchen Blind
  id: kitchen_blind
  area: kitchen
  info:
    manufacturer: Generic
    model: cover
- name: Kitchen Radio
  id: kitchen_radio
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Back Door
  id: back_door
  area: kitchen
  info:
    manufacturer: Generic
    model: lock
- name: Lounge Ceiling Light
  id: lounge_ceiling_light
  area: lounge
  info:
    manufacturer: Generic
    model: light
- name: Arc Lamp
  id: arc_lamp
  area: lounge
  info:
    manufacturer: Generic
    model: light
- name: Bay Curtains
  id: bay_curtains
  area: lounge
  info:
    manufacturer: Generic
    model: cover
- name: Lounge TV
  id: lounge_tv
  area: lounge
  info:
    manufacturer: Generic
    model: media_player
- name: Main Thermostat
  id: main_thermostat
  area: lounge
  info:
    manufacturer: Generic
    model: climate
- name: Dusty
  id: dusty
  area: lounge
  info:
    manufacturer: Generic
    model: vacuum
- name: Lounge Temperature
  id: lounge_temperature
  area: lounge
  info:
    manufacturer: Generic
    model: sensor
- name: Hallway Light
  id: hallway_light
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
- name: Main Bedroom Light
  id: main_bedroom_light
  area: main_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Bedside Lamp Left
  id: bedside_lamp_left
  area: main_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Bedside Lamp Right
  id: bedside_lamp_right
  area: main_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Tower Fan
  id: tower_fan
  area: main_bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Main Bedroom Curtains
  id: main_bedroom_curtains
  area: main_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Electric Blanket
  id: electric_blanket
  area: main_bedroom
  info:
    manufacturer: Generic
    model: switch
- name: Solas Oíche
  id: solas_oiche
  area: niamhs_room
  info:
    manufacturer: Generic
    model: light
- name: Blackout Blind
  id: blackout_blind
  area: niamhs_room
  info:
    manufacturer: Generic
    model: cover
- name: Niamh's Speaker
  id: niamhs_speaker
  area: niamhs_room
  info:
    manufacturer: Generic
    model: media_player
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
- name: Towel Rail
  id: towel_rail
  area: bathroom
  info:
    manufacturer: Generic
    model: switch
- name: Bathroom Humidity
  id: bathroom_humidity
  area: bathroom
  info:
    manufacturer: Generic
    model: sensor
- name: Desk Lamp
  id: desk_lamp
  area: study
  info:
    manufacturer: Generic
    model: light
- name: Study Blind
  id: study_blind
  area: study
  info:
    manufacturer: Generic
    model: cover
- name: Study Radiator
  id: study_radiator
  area: study
  info:
    manufacturer: Generic
    model: climate
- name: Printer Plug
  id: printer_plug
  area: study
  info:
    manufacturer: Generic
    model: switch
- name: Study Window
  id: study_window
  area: study
  info:
    manufacturer: Generic
    model: binary_sensor
- name: Garage Door
  id: garage_door
  area: garage
  info:
    manufacturer: Generic
    model: cover
- name: Garage Light
  id: garage_light
  area: garage
  info:
    manufacturer: Generic
    model: light
- name: Patio Lantern
  id: patio_lantern
  area: garden
  info:
    manufacturer: Generic
    model: light
- name: Lawn Sprinkler
  id: lawn_sprinkler
  area: garden
  info:
    manufacturer: Generic
    model: valve
- name: Greenhouse Drip
  id: greenhouse_drip
  area: garden
  info:
    manufacturer: Generic
    model: valve
- name: Pond Pump
  id: pond_pump
  area: garden
  info:
    manufacturer: Generic
    model: switch
- name: Shopping List
  id: shopping_list
  info:
    manufacturer: Generic
    model: todo
- name: House Jobs
  id: house_jobs
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Kitchen Spotlights
  id: light.kitchen_spotlights
  area: kitchen
  device: kitchen_spotlights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Worktop Strip
  id: light.worktop_strip
  area: kitchen
  device: worktop_strip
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
- name: Kitchen Blind
  id: cover.kitchen_blind
  area: kitchen
  device: kitchen_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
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
- name: Back Door
  id: lock.back_door
  area: kitchen
  device: back_door
  state: locked
- name: Lounge Ceiling Light
  id: light.lounge_ceiling_light
  area: lounge
  device: lounge_ceiling_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Arc Lamp
  id: light.arc_lamp
  area: lounge
  device: arc_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Bay Curtains
  id: cover.bay_curtains
  area: lounge
  device: bay_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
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
- name: Main Thermostat
  id: climate.main_thermostat
  area: lounge
  device: main_thermostat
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
- name: Lounge Temperature
  id: sensor.lounge_temperature
  area: lounge
  device: lounge_temperature
  state: '19'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Hallway Light
  id: light.hallway_light
  area: hallway
  device: hallway_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Front Door
  id: lock.front_door
  area: hallway
  device: front_door
  state: locked
- name: Main Bedroom Light
  id: light.main_bedroom_light
  area: main_bedroom
  device: main_bedroom_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Bedside Lamp Left
  id: light.bedside_lamp_left
  area: main_bedroom
  device: bedside_lamp_left
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Bedside Lamp Right
  id: light.bedside_lamp_right
  area: main_bedroom
  device: bedside_lamp_right
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Tower Fan
  id: fan.tower_fan
  area: main_bedroom
  device: tower_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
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
- name: Electric Blanket
  id: switch.electric_blanket
  area: main_bedroom
  device: electric_blanket
  state: 'off'
- name: Solas Oíche
  id: light.solas_oiche
  area: niamhs_room
  device: solas_oiche
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Blackout Blind
  id: cover.blackout_blind
  area: niamhs_room
  device: blackout_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Niamh's Speaker
  id: media_player.niamhs_speaker
  area: niamhs_room
  device: niamhs_speaker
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
- name: Towel Rail
  id: switch.towel_rail
  area: bathroom
  device: towel_rail
  state: 'off'
- name: Bathroom Humidity
  id: sensor.bathroom_humidity
  area: bathroom
  device: bathroom_humidity
  state: '58'
  attributes:
    device_class: sensor.SensorDeviceClass.HUMIDITY
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: '%'
- name: Desk Lamp
  id: light.desk_lamp
  area: study
  device: desk_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Study Blind
  id: cover.study_blind
  area: study
  device: study_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Study Radiator
  id: climate.study_radiator
  area: study
  device: study_radiator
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
- name: Printer Plug
  id: switch.printer_plug
  area: study
  device: printer_plug
  state: 'off'
- name: Study Window
  id: binary_sensor.study_window
  area: study
  device: study_window
  state: false
  attributes:
    device_class: binary_sensor.BinarySensorDeviceClass.WINDOW
- name: Garage Door
  id: cover.garage_door
  area: garage
  device: garage_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Garage Light
  id: light.garage_light
  area: garage
  device: garage_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Patio Lantern
  id: light.patio_lantern
  area: garden
  device: patio_lantern
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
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
- name: Greenhouse Drip
  id: valve.greenhouse_drip
  area: garden
  device: greenhouse_drip
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Pond Pump
  id: switch.pond_pump
  area: garden
  device: pond_pump
  state: 'off'
- name: Shopping List
  id: todo.shopping_list
  device: shopping_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: House Jobs
  id: todo.house_jobs
  device: house_jobs
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
