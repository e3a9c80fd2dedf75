describe_namespace 'shop'
describe 'shop:orders'
get_splits 'shop:orders'
scan 'shop:orders', {RAW => true, VERSIONS => 10}
enable 'idle'
scan 'idle'
clone_snapshot 'before', 'restored'
scan 'restored'
