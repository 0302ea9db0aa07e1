<?xml version="1.0" encoding="windows-1252"?>
<urlset><url><loc>https://shop.test/</loc></url><url><loc>https://shop.test/blog/größe</loc></url><url><loc>https://shop.test/cart/1?x=1&amp;y=2</loc></url></urlset>
