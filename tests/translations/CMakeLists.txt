add_test(NAME translations/complete COMMAND python3 -B ${PROJECT_SOURCE_DIR}/packaging/translations/main.py --check)
add_test(NAME translations/faults COMMAND python3 -B -m unittest faults_test WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
