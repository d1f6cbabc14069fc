<!-- src-ui/static/logo.svg, inside the circle that no launcher crops. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <group android:scaleX="1.4" android:scaleY="1.4" android:translateX="26" android:translateY="26">
        <path android:fillColor="#dfab4c" android:pathData="M20 1 37 10.5v19L20 39 3 29.5v-19Z" />
        <path android:fillColor="#c08c38" android:pathData="M20 1 37 10.5v19L20 39Z" />
        <path android:fillColor="#19151d" android:pathData="M20 9a6.5 7.5 0 1 0 .01 0ZM8 32.3Q11 25 20 25t12 7.3L20 39Z" />
    </group>
</vector>
