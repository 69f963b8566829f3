project('survey-drone', 'cpp', default_options: ['cpp_std=c++17'])
executable('planner', ['src/planner.cc', 'src/nav.cc', 'src/log.cc'], dependencies: [dependency('geographiclib'), dependency('Crow')])
